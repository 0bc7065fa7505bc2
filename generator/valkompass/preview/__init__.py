"""The preview server: it rebuilds on an edit and reloads the browser."""
