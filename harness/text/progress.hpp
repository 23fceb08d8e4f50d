// How a long job says where it is.
#pragma once

#include <functional>
#include <string_view>

namespace mazebench::harness {

// Gets the share that is done, from 0 to 1, and what is being worked on. It is never called while
// a clock runs. To cancel the job, it throws; the exception comes out to the job's caller.
using Progress = std::function<void(double done, std::string_view what)>;

}  // namespace mazebench::harness
