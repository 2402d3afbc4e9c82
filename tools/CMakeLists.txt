add_subdirectory(report)
add_subdirectory(cli)
