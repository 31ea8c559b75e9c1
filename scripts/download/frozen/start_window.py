import multiprocessing

if __name__ == "__main__":
    multiprocessing.freeze_support()  # Outside Windows, a worker must leave from the same script that its parent runs.
    from robotnight.desktop.window import main

    main()
