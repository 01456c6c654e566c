from fairstress.cli.app import main

main()
