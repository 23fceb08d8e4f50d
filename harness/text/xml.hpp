#pragma once
#include "harness/text/quoting.hpp"
