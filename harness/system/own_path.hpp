#pragma once
#include "harness/system/machine.hpp"
