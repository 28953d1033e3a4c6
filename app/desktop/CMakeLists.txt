roam_optimize_lightly()

roam_library(desktop
    SOURCES
        main_window.cpp
        side_docks.cpp
        workspace_actions.cpp
        workspaces.cpp
        blocks/block_delegate.cpp
        blocks/block_library_dialog.cpp
        blocks/block_names.cpp
        blocks/sheet_dialog.cpp
        experiments/experiment_controller.cpp
        experiments/experiment_form.cpp
        experiments/experiment_window.cpp
        experiments/name_field.cpp
        experiments/name_list.cpp
        experiments/run_bar.cpp
        experiments/run_table.cpp
        experiments/spread_view.cpp
        files/block_dialog.cpp
        files/disk_banner.cpp
        files/document_controller.cpp
        files/examples.cpp
        files/new_map_dialog.cpp
        files/part_dialog.cpp
        files/recent_files.cpp
        files/sign_list.cpp
        files/sketch_view.cpp
        keys/command_list.cpp
        keys/command_palette.cpp
        keys/keymap.cpp
        keys/keys_dialog.cpp
        menus/block_actions.cpp
        menus/edit_actions.cpp
        menus/example_actions.cpp
        menus/file_actions.cpp
        menus/go_to_dialog.cpp
        menus/help_actions.cpp
        menus/time_actions.cpp
        menus/tool_actions.cpp
        menus/view_actions.cpp
        panels/advisor_panel.cpp
        panels/breakpoint_panel.cpp
        panels/event_panel.cpp
        panels/field_table.cpp
        panels/forms_view.cpp
        panels/inspector.cpp
        panels/list_panels.cpp
        panels/minimap.cpp
        panels/parameter_editor.cpp
        panels/problem_panel.cpp
        panels/solver_controls.cpp
        panels/summary_panel.cpp
        plot_docks/performance_plots.cpp
        plot_docks/plot_docks.cpp
        plot_docks/plot_panel.cpp
        plot_docks/plot_row.cpp
        tiled/tiled_models.cpp
        tiled/tiled_panel.cpp
        widgets/action_set.cpp
        widgets/file_dialogs.cpp
        widgets/language.cpp
        widgets/message_boxes.cpp
        widgets/overwriting.cpp
        widgets/panel.cpp
        widgets/progress.cpp
        widgets/quick_view.cpp
        widgets/theme.cpp
        widgets/widgets.cpp
    USES roam::editor roam::plots Qt6::QuickWidgets
    PRIVATE_USES roam_editorplugin roam_qmlplugin)
set_target_properties(roam_desktop PROPERTIES AUTOMOC ON)

add_executable(roamscope main.cpp)
target_link_libraries(roamscope PRIVATE roam::desktop roam::cli roam::registry)
