add_library(tilecost_reports STATIC)
tilecost_sources(tilecost_reports .)
target_link_libraries(tilecost_reports PUBLIC tilecost_model nlohmann_json::nlohmann_json plain::utf8proc
                      plain::xlsxwriter)

file(GLOB page_assets CONFIGURE_DEPENDS printers/html/*.css printers/html/*.js printers/html/*.html)
foreach(asset IN LISTS page_assets)
  cmake_path(GET asset FILENAME name)
  tilecost_embed(tilecost_reports ${name} ${asset})
endforeach()
