from robotnight.desktop.window import main

if __name__ == "__main__":
    main()
