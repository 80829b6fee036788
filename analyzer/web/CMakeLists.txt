# Other builds only know of it, so that clang-tidy reads it.
add_library(tilecost_bridge OBJECT EXCLUDE_FROM_ALL)
tilecost_sources(tilecost_bridge bridge)
target_link_libraries(tilecost_bridge PUBLIC tilecost_analyzer)
if(NOT EMSCRIPTEN)
  return()
endif()

# Two links of the same libraries: the command line for Node.js, and the app's engine.

# From -O2 on, linking runs Binaryen, which takes minutes and makes the program little faster.
set(link_options -O1 -sASSERTIONS=0 -sMODULARIZE -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=8MB -sDYNAMIC_EXECUTION=0
                 -sINCOMING_MODULE_JS_API=instantiateWasm,preRun,printErr)

target_link_options(tilecost PRIVATE ${link_options} -sENVIRONMENT=node -sNODERAWFS -sEXIT_RUNTIME -sINVOKE_RUN=0
                    -sEXPORTED_RUNTIME_METHODS=FS,ENV,callMain)

add_executable(tilecost_app)
target_link_libraries(tilecost_app PRIVATE tilecost_bridge)
target_link_options(tilecost_app PRIVATE ${link_options} -sENVIRONMENT=worker -sFORCE_FILESYSTEM --no-entry
                    -sEXPORTED_FUNCTIONS=_tilecost_answer,_free -sEXPORTED_RUNTIME_METHODS=FS,UTF8ToString,stringToNewUTF8)
