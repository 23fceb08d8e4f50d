#include "harness/system/wildcards.hpp"

namespace mazebench::harness {

// The shell has expanded it, unless the user quoted it.
std::vector<std::string> expand_wildcards(const std::string& argument) {
  return {argument};
}

}  // namespace mazebench::harness
