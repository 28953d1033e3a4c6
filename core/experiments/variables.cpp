#include "core/experiments/variables.h"

#include "core/base/text.h"
#include "core/engine/entities.h"
#include "core/engine/map_settings.h"
#include "core/engine/modules.h"
#include "core/sim/player_commands.h"

#include <array>

namespace roam {
namespace {

std::vector<Form> formsOf(const Module* module, const Scene& scene, EntityId owner)
{
    if (module != nullptr) {
        return module->forms(scene, owner);
    }
    std::vector<Form> forms = playerForms(scene);
    forms.insert(forms.begin(), mapForm(scene));
    return forms;
}

std::string nameIn(const Form& form, const Setting& setting)
{
    return form.id + '.' + setting.id;
}

std::optional<Setting> settingNamed(const std::vector<Form>& forms, const std::string& name)
{
    for (const Form& form : forms) {
        for (const Setting& setting : form.settings) {
            if (nameIn(form, setting) == name) {
                return setting;
            }
        }
    }
    return std::nullopt;
}

Status changeSetting(const Setting& setting, const Value& value, Scene& scene)
{
    const auto choice = std::ranges::find(setting.choices, value.text(),
                                          [](const Choice& each) { return choiceName(each.id); });
    return setting.change(choice != setting.choices.end() ? Value(choice->id) : value)
        .and_then([&](const Command& command) {
            const CheckResult checkResult = command.applyTo(scene);
            return checkResult ? Status() : fail(checkResult.reason);
        });
}

/// Gathers the settings of many owners' forms, each once.
class VariableList {
public:
    explicit VariableList(const Scene& scene) : m_scene(scene) {}

    void add(const Module* module, EntityId owner)
    {
        for (const Form& form : formsOf(module, m_scene, owner)) {
            Group& group = groupOf(form.id);
            group.owners.push_back(owner);
            for (const Setting& setting : form.settings) {
                const std::string name = nameIn(form, setting);
                if (!setting.alwaysLive &&
                    std::ranges::count(group.variables, name, &Variable::name) == 0) {
                    group.variables.push_back({name, setting, module});
                }
            }
        }
    }

    /// Whether an entity only shows the forms of what it is part of, as an animal does its herd's.
    bool isOnlyAPart(const Module& module, EntityId entity) const
    {
        const std::vector<Form> forms = module.forms(m_scene, entity);
        return !forms.empty() && std::ranges::all_of(forms, [&](const Form& form) {
            const auto group = std::ranges::find(m_groups, form.id, &Group::formId);
            return group != m_groups.end() &&
                   keyLengthOf(group->owners.front()) < keyLengthOf(entity);
        });
    }

    std::vector<Variable> all() const
    {
        std::vector<Variable> variables;
        for (const Group& group : m_groups) {
            for (const Variable& variable : group.variables) {
                variables.emplace_back(variable).owners = group.owners;
            }
        }
        return variables;
    }

private:
    struct Group {
        std::string formId;
        std::vector<EntityId> owners;
        std::vector<Variable> variables;
    };

    static int keyLengthOf(EntityId owner) { return owner ? owner.kind->keyLength : -1; }

    Group& groupOf(const std::string& formId)
    {
        const auto found = std::ranges::find(m_groups, formId, &Group::formId);
        return found != m_groups.end() ? *found : m_groups.emplace_back(Group{formId});
    }

    const Scene& m_scene;
    std::vector<Group> m_groups;
};

} // namespace

Status Variable::set(Scene& scene, const Value& value) const
{
    bool found = false;
    for (const EntityId owner : owners) {
        // Forms are made afresh, because their commands carry the rest of what they edit.
        if (const std::optional<Setting> now = settingNamed(formsOf(module, scene, owner), name)) {
            if (const Status status = changeSetting(*now, value, scene); !status) {
                return fail((owner ? status.error().under(owner.text()) : status.error()).text());
            }
            found = true;
        }
    }
    return found ? Status() : fail(msg("the settings before it leave nothing that has this one"));
}

std::vector<Variable> variablesOf(const Simulation& start)
{
    VariableList list(start.scene());
    list.add(nullptr, {});
    for (const auto& [module, system] : start.runningModules()) {
        list.add(module, {});
        std::multimap<int, const EntityKind*> wholesFirst;
        for (const Vocabulary::Entity& entity : module->vocabulary(start.scene()).entities) {
            wholesFirst.emplace(entity.kind->keyLength, entity.kind);
        }
        for (const auto& [keyLength, kind] : wholesFirst) {
            const std::vector<EntityId> entities = entitiesOf(start, *kind);
            if (entities.empty() || list.isOnlyAPart(*module, entities.front())) {
                continue;
            }
            for (const EntityId entity : entities) {
                list.add(module, entity);
            }
        }
    }
    return list.all();
}

std::vector<Variable> variablesOf(const Scene& scene, EntityId entity)
{
    VariableList list(scene);
    if (const Module* module = moduleOf(scene, entity)) {
        list.add(module, entity);
    }
    return list.all();
}

std::string choiceName(std::string_view typed)
{
    std::string name = lowered(trimmed(typed));
    std::ranges::replace(name, ' ', '_');
    return name;
}

std::vector<std::string> choiceNames(const Parameter& setting)
{
    std::vector<std::string> names(setting.choices.size());
    std::ranges::transform(setting.choices, names.begin(),
                           [](const Choice& choice) { return choiceName(choice.id); });
    return names;
}

Message domainText(const Parameter& setting)
{
    switch (setting.kind) {
    case Setting::Kind::Integer:
    case Setting::Kind::Real: {
        const Message range = msg("%1 to %2", Value(setting.min).text(), Value(setting.max).text());
        return join(std::array{range, setting.unit}, verbatim(" "));
    }
    // Flags and choices are typed the same way in every language.
    case Setting::Kind::Flag: return verbatim("yes, no");
    case Setting::Kind::Choice:
    case Setting::Kind::MultiChoice: return verbatim(join(choiceNames(setting)));
    case Setting::Kind::File: return msg("a file");
    case Setting::Kind::Colour:
    case Setting::Kind::Tile:
    case Setting::Kind::Text: break;
    }
    if (parseUtc(setting.value.text())) {
        return msg("a time, such as %1", setting.value.text());
    }
    return setting.unit.empty() ? msg("text") : msg("text: %1", setting.unit);
}

} // namespace roam
