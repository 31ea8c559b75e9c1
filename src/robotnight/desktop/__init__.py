"""What a double-click on the download starts: the server, the browser, and a small window with which to quit."""
