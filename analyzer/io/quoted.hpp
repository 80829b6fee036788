#pragma once

#include "model/base/quoted.hpp"
