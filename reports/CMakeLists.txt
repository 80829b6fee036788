add_library(tilecost_reports STATIC)
tilecost_sources(tilecost_reports .)
get_target_property(sources tilecost_reports SOURCES)
list(FILTER sources EXCLUDE REGEX printers/workbook/)
set_target_properties(tilecost_reports PROPERTIES SOURCES "${sources}")
target_link_libraries(tilecost_reports PUBLIC tilecost_model nlohmann_json::nlohmann_json plain::utf8proc)

file(GLOB page_assets CONFIGURE_DEPENDS printers/html/*.css printers/html/*.js printers/html/*.html)
foreach(asset IN LISTS page_assets)
  cmake_path(GET asset FILENAME name)
  tilecost_embed(tilecost_reports ${name} ${asset})
endforeach()

# Apart, so that the engine and the app can print every other format without libxlsxwriter.
add_library(tilecost_workbook STATIC)
tilecost_sources(tilecost_workbook printers/workbook)
target_link_libraries(tilecost_workbook PUBLIC tilecost_reports PRIVATE plain::xlsxwriter ZLIB::ZLIB)
