#pragma once
#include "harness/system/terminal.hpp"
