java_project path/to/project
