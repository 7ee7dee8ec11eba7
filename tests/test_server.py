import http.client
import socket
import threading

import pytest

from pychase import cli, server


@pytest.fixture
def site(tmp_path, monkeypatch):
    folder = tmp_path / "site"
    (folder / "python").mkdir(parents=True)
    (folder / "index.html").write_text("the page")
    (folder / "python" / "pyodide.asm.wasm").write_text("the runtime")
    (tmp_path / "notes.txt").write_text("private")
    monkeypatch.setattr(server, "SITES", [folder])
    return folder


@pytest.fixture
def get(site):
    def response(path):
        connection = http.client.HTTPConnection(*running.server_address)
        connection.request("GET", path)
        with connection.getresponse() as reply:
            return reply.status, reply.headers["Content-Type"], reply.read()

    with server.site_server(site, 0) as running:
        threading.Thread(target=running.serve_forever, args=[0.01], daemon=True).start()
        yield response
        running.shutdown()


def test_the_sites_files_are_served_with_their_types(get):
    assert get("/?example=zones/gull") == (200, "text/html", b"the page")
    assert get("/python/pyodide.asm.wasm") == (200, "application/wasm", b"the runtime")


@pytest.mark.parametrize("path", ["/python/", "/python", "/../notes.txt", "/%2e%2e/notes.txt", "/%00", "/" + "x" * 999])
def test_nothing_else_is_served(get, path):
    assert get(path)[0] == 404


def test_a_link_out_of_the_site_is_not_followed(get, site):
    try:
        (site / "link.txt").symlink_to(site.parent / "notes.txt")
    except OSError:
        pytest.skip("this account may not make links")
    assert get("/link.txt")[0] == 404


@pytest.mark.parametrize(("options", "host"), [([], "127.0.0.1"), (["--host", "0.0.0.0"], "0.0.0.0")])
def test_only_this_machine_is_served_unless_the_user_says_otherwise(site, monkeypatch, capsys, options, host):
    """Against a stand-in for the socket, so that the test opens no port to the network."""
    asked = []
    monkeypatch.setattr(server.SiteServer, "server_bind", lambda self: asked.append(self.server_address))
    monkeypatch.setattr(server.SiteServer, "server_port", 8642, raising=False)
    for step in ("server_activate", "serve_forever"):
        monkeypatch.setattr(server.SiteServer, step, lambda self: None)
    assert cli.main(["serve", "--no-browser", *options]) == 0
    assert asked == [(host, 8642)]
    said = capsys.readouterr().out
    assert "http://127.0.0.1:8642/" in said
    assert ("Other devices" in said) == bool(options)


@pytest.mark.parametrize(
    ("typed", "origin"),
    [
        ("http://localhost:8000", "http://localhost:8000"),
        (" HTTPS://VTT.example:443/game/1?x ", "https://vtt.example"),
        ("http://[::1]:30000/", "http://[::1]:30000"),
    ],
)
def test_only_a_named_origin_may_read_the_files(site, monkeypatch, typed, origin):
    def allowed(running, asker):
        connection = http.client.HTTPConnection(*running.server_address)
        connection.request("GET", "/", headers={"Origin": asker})
        running.handle_request()
        with connection.getresponse() as reply:
            return reply.headers["Access-Control-Allow-Origin"]

    answers, askers = [], (origin, "http://other.example", origin + "0")
    monkeypatch.setattr(
        server.SiteServer, "serve_forever", lambda self: answers.append([allowed(self, each) for each in askers])
    )
    for flags in (["--allow-origin", typed, "--allow-origin", "http://other.example"], []):
        assert cli.main(["serve", "--no-browser", "--port", "0", *flags]) == 0
    assert answers == [[origin, "http://other.example", None], [None] * 3]


@pytest.mark.parametrize(
    "typed", ["*", "null", "vtt.example", "https://*.example", "file:///vtt", "http://a@b.example"]
)
def test_an_origin_must_be_one_site(site, capsys, typed):
    assert cli.main(["serve", "--no-browser", "--allow-origin", typed]) == 2
    assert "one site's address" in capsys.readouterr().err


def test_a_port_in_use_is_explained(site, capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert cli.main(["serve", "--no-browser", "--port", str(taken.getsockname()[1])]) == 2
    assert "pick another with --port" in capsys.readouterr().err


@pytest.mark.parametrize(("options", "cause"), [(["--port", "70000"], "0-65535"), (["--host", ""], "needs an address")])
def test_bad_options_are_explained(site, capsys, options, cause):
    assert cli.main(["serve", "--no-browser", *options]) == 2
    assert cause in capsys.readouterr().err


def test_a_copy_with_no_site_says_how_to_build_it(site, capsys):
    (site / "index.html").unlink()
    assert cli.main(["serve", "--no-browser"]) == 2
    assert "python3 build.py serve" in capsys.readouterr().err
