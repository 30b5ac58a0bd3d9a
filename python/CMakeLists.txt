find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module)
# Earlier versions return wrong arrays with NumPy 2.
find_package(pybind11 2.12 CONFIG REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS src/*.cpp)
pybind11_add_module(_core NO_EXTRAS ${sources})
wayfield_configure(_core)
wayfield_build_as_front(_core)
target_compile_definitions(_core PRIVATE WAYFIELD_VERSION="${PROJECT_VERSION}")
target_link_libraries(_core PRIVATE wayfield::io)
target_include_directories(_core PRIVATE ${PROJECT_SOURCE_DIR}/io)
set_target_properties(_core PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS _core DESTINATION wayfield COMPONENT python EXCLUDE_FROM_ALL)
