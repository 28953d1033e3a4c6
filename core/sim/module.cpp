#include "core/sim/module.h"

#include "core/base/text.h"

namespace roam {

std::vector<Message> Summary::lines() const
{
    const auto joined = [](const auto& items, const auto& textOf) {
        std::vector<Message> texts;
        std::ranges::transform(items, std::back_inserter(texts), textOf);
        return join(texts, verbatim(" · "));
    };
    const auto figureText = [](const KeyFigure& figure) {
        return join(std::array{figure.value, figure.label}, verbatim(" "));
    };
    std::vector all{join(std::array{title, extent}, verbatim(" · ")), joined(figures, figureText),
                    joined(shares, &Share::label), joined(details, &Detail::text), note};
    std::erase_if(all, [](const Message& line) { return line.empty(); });
    return all;
}

std::vector<std::string> Module::displayFiles(const Scene& /*scene*/) const
{
    return {};
}

Message Module::designName() const
{
    return msg("the design of the %1 module", nounFor(name()));
}

Summary Module::summarise(const ViewContext& /*context*/) const
{
    return {};
}

Message Module::describePlace(const ViewContext& /*context*/, Point /*where*/) const
{
    return {};
}

const Calendar* Module::calendar(const Scene& /*scene*/) const
{
    return nullptr;
}

std::vector<TimeStep> Module::timeSteps(const Scene& /*scene*/) const
{
    return {};
}

std::vector<TimeSpan> Module::timeSpans(const Scene& /*scene*/) const
{
    return {};
}

std::optional<Backdrop> Module::backdrop(const Scene& /*scene*/) const
{
    return std::nullopt;
}

std::optional<Box> Module::extent(const Scene& /*scene*/) const
{
    return std::nullopt;
}

std::vector<Brush> Module::brushes(const Scene& /*scene*/) const
{
    return {};
}

std::string Module::brushAt(const Scene& /*scene*/, Point /*where*/) const
{
    return {};
}

std::vector<Form> Module::forms(const Scene& /*scene*/, EntityId /*entity*/) const
{
    return {};
}

Proposal Module::erase(const Scene& /*scene*/, std::span<const Box> /*area*/) const
{
    return {};
}

std::optional<Command> Module::remove(const Scene& /*scene*/, EntityId /*entity*/) const
{
    return std::nullopt;
}

std::vector<Handle> Module::handles(const Scene& /*scene*/, EntityId /*entity*/) const
{
    return {};
}

std::vector<Solver> Module::solvers(const Scene& /*scene*/) const
{
    return {};
}

std::shared_ptr<const Analysis> Module::analyse(const Scene& /*scene*/,
                                                const std::stop_token& /*stop*/) const
{
    return nullptr;
}

std::vector<Problem> Module::problems(const Scene& scene) const
{
    const std::shared_ptr<const Analysis> analysis = analyse(scene, {});
    return analysis ? analysis->problems : std::vector<Problem>();
}

EditPreview Module::previewEdit(const Scene& /*before*/, const Scene& /*after*/,
                                const Analysis* /*analysis*/, const std::stop_token& /*stop*/) const
{
    return {};
}

} // namespace roam
