#include "harness/reports/junit.hpp"

#include <fmt/format.h>
#include <algorithm>

#include "harness/reports/reports.hpp"
#include "harness/reports/summary.hpp"
#include "harness/text/quoting.hpp"

namespace mazebench::harness {

std::string junit_xml(std::string_view suite, const std::vector<TestCase>& cases) {
  double seconds = 0;
  for (const TestCase& each : cases) {
    seconds += each.seconds;
  }
  // Jenkins forbids `skipped` on the outer element, and more than three decimals in a suite's time.
  const std::string totals = fmt::format(
      R"(name="{}" tests="{}" failures="{}" errors="0" time="{:.3f}")", xml_text(suite),
      cases.size(), std::ranges::count(cases, Status::failed, &TestCase::status), seconds);
  std::string xml = fmt::format(
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites {0}>\n"
      "  <testsuite {0} skipped=\"{1}\">\n",
      totals, std::ranges::count(cases, Status::skipped, &TestCase::status));
  for (const TestCase& each : cases) {
    xml += fmt::format(R"(    <testcase classname="{}" name="{}" time="{:.9f}">)",
                       xml_text(each.group), xml_text(each.name), each.seconds);
    if (each.status == Status::failed) {
      xml += fmt::format(R"(<failure message="{}">{}</failure>)", xml_text(each.message),
                         xml_text(each.details));
    } else if (each.status == Status::skipped) {
      xml += fmt::format(R"(<skipped message="{}"/>)", xml_text(each.message));
    } else if (!each.details.empty()) {
      xml += fmt::format("<system-out>{}</system-out>", xml_text(each.details));
    }
    xml += "</testcase>\n";
  }
  return xml + "  </testsuite>\n</testsuites>\n";
}

std::string junit_report(const Results& results) {
  std::vector<TestCase> cases;
  for (const auto& [workload, row] : results.rows()) {
    cases.push_back({workload.name, row.solver, row.status, row.reason, row.reason,
                     row.timing ? row.timing->time_ns() / 1e9 : 0});
    if (row.timing && results.machines.size() > 1) {
      cases.back().details = "The times come from different machines. This one is from " +
                             to_text(results.machines[row.timing->machine]);
    }
  }
  return junit_xml("mazebench", cases);
}

}  // namespace mazebench::harness
