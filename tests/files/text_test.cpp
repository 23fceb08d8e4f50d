// Users' text that is not UTF-8.
#include <gtest/gtest.h>

#include "harness/text/quoting.hpp"

namespace mazebench::harness {
namespace {

TEST(BadUtf8, IsWrittenAsItsBytes) {
  EXPECT_EQ(as_utf8("Zoë \xff \xc0\x80 \xe2\x82"), R"(Zoë \xff \xc0\x80 \xe2\x82)");
}

TEST(BadUtf8, IsReplacedInXmlAsControlCharactersAre) {
  EXPECT_EQ(xml_text("<ë\xff\x01\uffff \xe2\x82"), "&#60;ë\ufffd\ufffd\ufffd \ufffd");
}

}  // namespace
}  // namespace mazebench::harness
