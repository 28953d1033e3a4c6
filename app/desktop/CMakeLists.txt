roam_optimize_lightly()

roam_library(desktop
    SOURCES
        action_set.cpp
        advisor_panel.cpp
        breakpoint_panel.cpp
        command_list.cpp
        command_palette.cpp
        computer_plots.cpp
        disk_banner.cpp
        document_keeper.cpp
        edit_actions.cpp
        event_panel.cpp
        examples.cpp
        experiment_form.cpp
        experiment_keeper.cpp
        experiment_window.cpp
        file_actions.cpp
        file_dialogs.cpp
        forms_view.cpp
        help_actions.cpp
        inspector.cpp
        keymap.cpp
        keys_dialog.cpp
        language.cpp
        layout_memory.cpp
        list_panels.cpp
        main_window.cpp
        minimap.cpp
        name_field.cpp
        name_list.cpp
        new_map_dialog.cpp
        overwriting.cpp
        panel.cpp
        plot_docks.cpp
        plot_panel.cpp
        progress.cpp
        questions.cpp
        recent_files.cpp
        run_bar.cpp
        run_table.cpp
        side_docks.cpp
        spread_view.cpp
        status_bar.cpp
        theme.cpp
        tiled_models.cpp
        tiled_panel.cpp
        time_actions.cpp
        view_actions.cpp
        widgets.cpp
    USES roam::editor roam::plots Qt6::QuickWidgets
    PRIVATE_USES roam_editorplugin roam_qmlplugin)
set_target_properties(roam_desktop PROPERTIES AUTOMOC ON)

add_executable(roamscope main.cpp)
target_link_libraries(roamscope PRIVATE roam::desktop)
