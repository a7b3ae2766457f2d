package org.merit.measure.observer;

import org.merit.core.Seed;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;

/** NPW, NPWE or channelised Hotelling: t = w'(v − absent mean − Δ/2). */
record LinearObserver(Eye eye, Template template, Fit fit) implements Observer {
    @Override
    public Mark read(Volume image, Vec3 positionMm, Seed seed) {
        View view = eye.look(eye.accept(image), positionMm);
        return new Mark(
                positionMm,
                template.response(view.outputs(), Template.deviates(seed).sample()) - template.energy() / 2);
    }
}
