# The dependency rule of docs/architecture.md: the folders that each folder may include and link,
# besides itself, and which of the guarded libraries. A new folder needs a line.

set(below_modules core/base core/world core/sim)
set(modules core/city core/sail core/fauna core/streaming core/tiled)
set(core ${below_modules} ${modules} core/engine core/formats)
# The editor reaches the modules through the seams, but for the city's layouts and advisor, and the
# layers of a Tiled map.
set(core_for_window ${below_modules} core/city core/tiled core/engine core/formats)

set(may_use_core/base "")
set(may_use_core/world core/base)
set(may_use_core/sim core/base core/world)
foreach(module IN LISTS modules)
    set(may_use_${module} ${below_modules})
endforeach()
list(APPEND may_use_core/tiled core/city) # Tiles can stand for roads and buildings.
set(may_use_core/engine ${below_modules} ${modules})
set(may_use_core/formats ${core} resources QtCore)

set(may_use_app/common core/base QtCore)
set(may_use_app/render ${below_modules} core/tiled app/common resources QtCore QtGui QtSvg)
set(may_use_app/editor ${core_for_window} app/common app/render QtCore QtGui QtQml QtQuick)
set(may_use_app/plots ${below_modules} core/engine core/formats app/common
    QtCore QtGui QtWidgets QtPrintSupport QCustomPlot)
set(may_use_app/desktop ${core_for_window} app/common app/render app/editor app/plots qml resources
    QtCore QtGui QtQml QtQuick QtQuickWidgets QtWidgets)
set(may_use_app/cli ${core} QtCore)

# Reports an error unless `folder` may use `used`. `place` is where it tries to.
function(check_use folder used place)
    if(NOT DEFINED may_use_${folder})
        message(FATAL_ERROR "${folder} has no line in tests/architecture/rule.cmake")
    elseif(NOT used STREQUAL folder AND NOT used IN_LIST may_use_${folder})
        message(SEND_ERROR "${place}: ${folder} may not use ${used} (see docs/architecture.md)")
    endif()
endfunction()
