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
//
// If `verify` has "fresh": true, a worker that knows the requests below says so in its reply, in
// the same words. They run each solver in a process of its own. `verify` and `hold` may have a
// "timeout", in seconds for one problem, and the last two may get {"failed": REASON} for a reply.
//
//   {"do": "hold", "origin", "rules"}                    →  {}
//   {"do": "weigh", "solver"}                            →  {"memory_bytes": N | null, "remembers"}
//   {"do": "sample", "solver", "first", "count", "anew"} →  {"cpu_ns", "search_ns", "prepare_ns"}
//
// `hold` may bring the "problems" ready made, each as the input of `check`, to save generating
// them. `sample` is `time`, with a list of the time for each problem and one for each maze that had
// to be prepared. With "anew", the solver is started again first, so that it remembers nothing.
// The reply's "start_ns" is what it then took to make the instance and warm it up.
// `weigh` adds "round_trip": true for a program that gives no time of its own, and with the same
// words `sample` times the round trip whatever the program says.
#pragma once

#include <mazebench/solver.hpp>

#include <functional>
#include <string>
#include <string_view>

#include "harness/run/settings.hpp"

namespace mazebench::harness {

inline constexpr std::string_view worker_protocol = "1";
inline constexpr std::string_view worker_greeting = "mazebench worker, protocol 1";

// From a request's line to the reply's.
using Replier = std::function<std::string(std::string_view request)>;

// A command that reproduces a failure names `program`. `working` is called now and then.
Replier make_worker(const Registry& registry, const std::string& program,
                    const RunSettings& settings, const std::function<void()>& working);

// Answers the requests on standard input.
void serve(const Registry& registry, const std::string& program);

}  // namespace mazebench::harness
