//! Making models from files and folders, the same way for the command and for Python.
