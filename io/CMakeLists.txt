find_package(nlohmann_json CONFIG REQUIRED)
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

file(READ pictures/page.html page_html)
file(CONFIGURE OUTPUT generated/page_html.hpp @ONLY CONTENT
    "#pragma once\n#include <string_view>\ninline constexpr std::string_view page_html = R\"html(@page_html@)html\";\n")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS pictures/page.html)
target_include_directories(wayfield_io PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)
