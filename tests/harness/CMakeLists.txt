mazebench_tests(harness)
