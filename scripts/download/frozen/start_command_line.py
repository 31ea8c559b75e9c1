from robotnight.cli.main import main

main()
