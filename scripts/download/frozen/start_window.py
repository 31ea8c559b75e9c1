from robotnight.desktop.window import main

main()
