find_package(RapidJSON CONFIG REQUIRED)
if(TARGET yaml-cpp::yaml-cpp)
    set(yaml yaml-cpp::yaml-cpp)
else()
    set(yaml yaml-cpp)
endif()

wayfield_add_layer(io)
target_link_libraries(wayfield_io PUBLIC wayfield::wayfield PRIVATE PkgConfig::WayfieldCairo PkgConfig::WayfieldZstd PNG::PNG
    pugixml::pugixml SQLite::SQLite3 tinyobjloader::tinyobjloader tomlplusplus::tomlplusplus ${yaml} ZLIB::ZLIB)

file(READ pictures/page.html page_html)
file(CONFIGURE OUTPUT generated/page_html.hpp @ONLY CONTENT
    "#pragma once\n#include <string_view>\ninline constexpr std::string_view page_html = R\"html(@page_html@)html\";\n")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS pictures/page.html)
target_include_directories(wayfield_io PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)
target_include_directories(wayfield_io SYSTEM PRIVATE ${RAPIDJSON_INCLUDE_DIRS} ${RapidJSON_INCLUDE_DIRS})
