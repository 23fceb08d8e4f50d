// Ctrl-C, and the other signals that end the program. Before it ends, the programs that it started
// are ended too, and a half-written file is removed.
#pragma once

#include <exception>

namespace mazebench::harness {

class Interrupted : public std::exception {};

// While one lives, an interrupt gives the program a few seconds to say what it has found. The
// program then ends as the interrupt would have ended it, when this object goes if not before.
class DeferredInterrupt {
 public:
  DeferredInterrupt();
  ~DeferredInterrupt();
  DeferredInterrupt(const DeferredInterrupt&) = delete;
  DeferredInterrupt& operator=(const DeferredInterrupt&) = delete;
};

// Throws Interrupted during those seconds.
void stop_if_interrupted();

}  // namespace mazebench::harness
