# The dependency rule of docs/architecture.md: the folders and guarded libraries that each folder may
# include and link. A file belongs to the longest listed folder that holds it, unless it is listed
# itself. A name that ends in
# "/" allows that folder and every folder under it.

set(folders "")

macro(allow folder)
    list(APPEND folders ${folder})
    set(may_use_${folder} ${ARGN})
endmacro()

# Folders of one target, each of which may use the list in `shared` and the folders before it.
macro(allow_in_order shared)
    set(usable ${${shared}})
    foreach(each ${ARGN})
        allow(${each} ${usable})
        list(APPEND usable ${each})
    endforeach()
endmacro()

set(seams core/base core/world core/sim)
set(for_formats ${seams} core/io core/engine/ core/document QtCore)

allow(core/base)
allow(core/base/thread_pool.cpp core/base QtCore)
allow(core/world core/base)
allow(core/sim core/base core/world)
allow(core/io core/base resources QtCore)
allow(core/engine ${seams})
allow(core/document ${for_formats})
allow(core/experiments ${for_formats})
allow(core/registry core/)

# What any module may do, so that a new one needs no line here.
file(GLOB modules LIST_DIRECTORIES true RELATIVE ${ROOT} ${ROOT}/core/modules/*)
foreach(module IN LISTS modules)
    allow(${module} ${seams} ${module}/)
    allow(${module}/formats ${for_formats} ${module}/)
endforeach()

# The city's shared folders may not use a rule set, and one rule set may not use another. Every
# other folder of the city that has a CMakeLists.txt is a rule set, so a new one needs no line here.
set(city core/modules/city)
set(shared_city ${city}/model ${city}/analysis ${city}/views ${city}/advisor ${city})
allow_in_order(seams ${shared_city})
allow(${city}/formats ${for_formats} ${city}/model ${city}/views ${city})
file(GLOB rule_sets RELATIVE ${ROOT} ${ROOT}/${city}/*/CMakeLists.txt)
list(TRANSFORM rule_sets REPLACE "/CMakeLists.txt$" "")
list(REMOVE_ITEM rule_sets ${shared_city} ${city}/formats)
foreach(rule_set IN LISTS rule_sets)
    allow(${rule_set} ${seams} ${shared_city})
    allow(${rule_set}/formats ${for_formats} ${shared_city} ${rule_set})
endforeach()

# The tiles of a Tiled map can stand for roads and buildings.
list(APPEND may_use_core/modules/tiled ${city}/model)
list(APPEND may_use_core/modules/tiled/formats ${city}/model)

allow_in_order(seams core/modules/sail/earth core/modules/sail/race core/modules/sail/routing
    core/modules/sail/fleet core/modules/sail/views)

set(core_for_window ${for_formats} core/experiments app/common)

allow(app/common core/base QtCore)
allow(app/render ${seams} core/modules/tiled app/common resources QtCore QtGui QtSvg)
allow(app/plots ${seams} core/io core/engine/ app/common
    QtCore QtGui QtWidgets QtPrintSupport QCustomPlot)
allow(app/cli core/ QtCore)

set(for_editor ${core_for_window} app/render QtGui QtQml QtQuick)
allow_in_order(for_editor
    app/editor/support
    app/editor/document
    app/editor/time
    app/editor/view
    app/editor/tools
    app/editor
    app/editor/models
    app/editor/quick)

set(for_desktop ${for_editor} app/editor/ app/plots qml resources QtQuickWidgets QtWidgets)
allow_in_order(for_desktop
    app/desktop/widgets
    app/desktop/files
    app/desktop/keys
    app/desktop/panels
    app/desktop/plot_docks
    app/desktop/tiled
    app/desktop/experiments
    app/desktop/blocks
    app/desktop/menus
    app/desktop)
list(APPEND may_use_app/desktop/tiled core/modules/tiled/)
# That folder is part of this target, which therefore links the readers for it.
list(APPEND may_use_app/desktop core/modules/tiled/formats)
# Only the programs choose the modules. The window's program also runs `roamscope-cli picture`.
allow(app/desktop/main.cpp ${may_use_app/desktop} app/desktop app/cli core/registry)

# Sets `folder` to the longest listed folder that is or holds `path`, or else to its first two parts.
function(find_folder path)
    set(folder ${path})
    while(folder MATCHES "^(.+/.+)/[^/]*$" AND NOT folder IN_LIST folders)
        string(REGEX REPLACE "/[^/]*$" "" folder ${folder})
    endwhile()
    return(PROPAGATE folder)
endfunction()

# Reports an error unless `folder` may use `used`. `place` is where it tries to.
function(check_use folder used place)
    if(NOT folder IN_LIST folders)
        message(FATAL_ERROR "${folder} has no line in tests/architecture/rule.cmake")
    endif()
    foreach(allowed IN LISTS folder may_use_${folder})
        if(used STREQUAL allowed OR (allowed MATCHES "/$" AND "${used}/" MATCHES "^${allowed}"))
            return()
        endif()
    endforeach()
    message(SEND_ERROR "${place}: ${folder} may not use ${used} (see docs/architecture.md)")
endfunction()
