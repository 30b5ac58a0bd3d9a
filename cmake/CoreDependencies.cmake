# The build and the installed package both read this file. Each defines wayfield_find.
wayfield_find(Boost 1.74 CONFIG)
# Eigen's package file refuses any other major version than the one asked for, so ask for none.
wayfield_find(Eigen3 CONFIG)
if(Eigen3_VERSION VERSION_LESS 3.4)
    message(FATAL_ERROR "Wayfield needs Eigen 3.4 or newer, not ${Eigen3_VERSION}")
endif()
if(NOT WAYFIELD_SERIAL)
    wayfield_find(TBB CONFIG)
    wayfield_find(Threads)
endif()
wayfield_find(hwy CONFIG)
