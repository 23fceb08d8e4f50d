mazebench_tests(files)
