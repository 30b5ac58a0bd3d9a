wayfield_find_config(nlohmann_json 3.11)
if(TARGET yaml-cpp::yaml-cpp)
    set(yaml yaml-cpp::yaml-cpp)
else()
    set(yaml yaml-cpp)
endif()

wayfield_add_layer(io)
target_link_libraries(wayfield_io PUBLIC wayfield::wayfield PRIVATE PkgConfig::WayfieldCairo PkgConfig::WayfieldZstd PNG::PNG
    pugixml::pugixml SQLite::SQLite3 tomlplusplus::tomlplusplus ${yaml} ZLIB::ZLIB ${CMAKE_DL_LIBS})
# It is only headers, so users of the installed library do not need it.
target_link_libraries(wayfield_io PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)

# The page's script is committed as a bundle, so that this build needs no Node. It is compiled apart, since it often changes.
file(READ pictures/page.js page_script)
file(CONFIGURE OUTPUT generated/page_script.cpp @ONLY CONTENT [[
#include "pictures/page_script.hpp"
std::string_view wayfield::io::page_script() { return R"script(@page_script@)script"; }
]])
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS pictures/page.js)
set(page_source ${CMAKE_CURRENT_BINARY_DIR}/generated/page_script.cpp)
target_sources(wayfield_io PRIVATE ${page_source})
set_source_files_properties(${page_source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
