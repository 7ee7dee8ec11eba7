"""`pychase serve --share`. The browser never imports this, and is not sent the libraries that it uses."""
