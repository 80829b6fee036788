#pragma once

#include <string>

namespace tilecost::xlsx {

/// Reads a written workbook back. libxlsxwriter writes each part to a temporary file first, does not check
/// those writes, and would pack a sheet that is cut short.
bool every_part_is_whole(const std::string& path);

}  // namespace tilecost::xlsx
