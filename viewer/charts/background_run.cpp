#include "viewer/charts/background_run.hpp"

#include "harness/run/run.hpp"

namespace mazebench::viewer {
namespace {

class Cancelled : public std::exception {};

}  // namespace

BackgroundRun::BackgroundRun(const Registry& registry, const harness::Plan& plan)
    : results_(
          std::async(std::launch::async, [this, registry, plan] { return run(registry, plan); })) {}

BackgroundRun::Status BackgroundRun::status() const {
  const std::scoped_lock lock(mutex_);
  return status_;
}

bool BackgroundRun::has_ended() const {
  return results_.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

std::optional<harness::Results> BackgroundRun::take() {
  std::optional<harness::Results> results = results_.get();
  return is_cancelled_ ? std::nullopt : std::move(results);
}

std::optional<harness::Results> BackgroundRun::run(const Registry& registry,
                                                   const harness::Plan& plan) {
  try {
    return harness::run(registry, plan, {harness::default_repetitions},
                        [this](double done, std::string_view what) {
                          if (is_cancelled_) {
                            throw Cancelled();
                          }
                          const std::scoped_lock lock(mutex_);
                          status_ = {done, std::string(what)};
                        });
  } catch (const Cancelled&) {
    return std::nullopt;
  }
}

}  // namespace mazebench::viewer
