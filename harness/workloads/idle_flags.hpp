// A flag that has no effect is never ignored in silence.
#pragma once

#include <string_view>
#include <vector>

#include "harness/files/rules_choice.hpp"

namespace mazebench::harness {

// Says on standard error, for each flag, that it has no effect and why.
void tell_idle(const std::vector<std::string_view>& flags);

// Adds those of the choice that mean nothing under the rules that it came to.
void add_idle_rules(std::vector<std::string_view>& flags, const RulesChoice& choice, Rules rules);

}  // namespace mazebench::harness
