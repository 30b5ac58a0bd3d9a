include(CMakePackageConfigHelpers)
include(GNUInstallDirs)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/wayfield)

function(wayfield_install part)
    foreach(layer IN LISTS ARGN)
        install(TARGETS wayfield_${layer} EXPORT ${part}Targets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
        install(DIRECTORY ${layer}/include/ TYPE INCLUDE)
    endforeach()
    install(EXPORT ${part}Targets NAMESPACE wayfield:: DESTINATION ${package_folder})
    install(FILES cmake/${part}Dependencies.cmake DESTINATION ${package_folder})
endfunction()

wayfield_install(Core lib graph algorithms)
if(WAYFIELD_BUILD_IO)
    wayfield_install(Io io)
endif()
if(WAYFIELD_BUILD_C)
    install(TARGETS wayfield_c EXPORT CTargets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
    install(DIRECTORY c/include/ TYPE INCLUDE)
    install(EXPORT CTargets NAMESPACE wayfield:: DESTINATION ${package_folder})
    # Relative paths, so that the prefix can be chosen as late as the installation.
    cmake_path(RELATIVE_PATH CMAKE_INSTALL_FULL_INCLUDEDIR BASE_DIRECTORY ${CMAKE_INSTALL_FULL_LIBDIR}
        OUTPUT_VARIABLE from_library_to_headers)
    configure_file(cmake/wayfield.pc.in wayfield.pc @ONLY)
    install(FILES ${PROJECT_BINARY_DIR}/wayfield.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endif()
if(WAYFIELD_BUILD_CLI)
    set_target_properties(wayfield_cli PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
    install(TARGETS wayfield_cli)
endif()

# A release that breaks something that the manual shows raises the major version.
write_basic_package_version_file(wayfieldConfigVersion.cmake COMPATIBILITY SameMajorVersion)
configure_file(cmake/wayfieldConfig.cmake.in wayfieldConfig.cmake @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/wayfieldConfig.cmake ${PROJECT_BINARY_DIR}/wayfieldConfigVersion.cmake
    cmake/Versions.cmake DESTINATION ${package_folder})
install(FILES CHANGELOG.md LICENSE README.md TYPE DOC)
install(DIRECTORY docs TYPE DOC)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Wayfield project")
set(CPACK_PACKAGE_DESCRIPTION "The wayfield program, with the C and C++ libraries and their CMake package.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libboost-graph-dev, libeigen3-dev, libhwy-dev, libtbb-dev")
string(JOIN ", " CPACK_DEBIAN_PACKAGE_RECOMMENDS fonts-dejavu-core libcairo2-dev libpng-dev libpugixml-dev libsqlite3-dev
    libtomlplusplus-dev libyaml-cpp-dev libzstd-dev pkg-config zlib1g-dev)
include(CPack)
