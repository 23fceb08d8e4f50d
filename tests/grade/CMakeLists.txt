mazebench_tests(grade)
