from llmdialog.cli import main

main()
