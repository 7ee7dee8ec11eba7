from pychase.cli import main

raise SystemExit(main())
