// The worker protocol, by which `ab` drives two mazebench programs. OLD will be an older release,
// so a worker must go on speaking every version that was ever released.
//
// Version 1. The driver starts `PROGRAM worker --protocol 1`, which prints the greeting. Then each
// request and each reply is one line of JSON. A worker may send {"working": true} at any time to
// show that it lives; it ends with its input, and on an error exits with 2.
//
//   {"do": "verify", "origin", "rules", "solvers", "no_skip"}  →  {"results": a results file |
//   null}
//   {"do": "load", "origin", "rules", "solvers"}               →  {}
//   {"do": "time", "solver", "first", "count"}                 →  {"cpu_ns": N}
//
// `verify` leaves out the solvers that the program lacks; no solvers means its default ones.
// `time` searches `count` of the loaded problems from `first` on, round and round.
#pragma once

#include <mazebench/solver.hpp>

#include <string_view>

namespace mazebench::harness {

inline constexpr std::string_view worker_protocol = "1";
inline constexpr std::string_view worker_greeting = "mazebench worker, protocol 1";

// Answers the requests on standard input. A command that reproduces a failure names `program`.
void serve(const Registry& registry, std::string_view program);

}  // namespace mazebench::harness
