package org.merit.pet.motion;

/** The share of the full motion that each place in a body makes, in patient millimetres. */
interface Field {
    Field RIGID = new Field() {
        @Override
        public double atHeight(double zMm) {
            return 1;
        }

        @Override
        public double inColumn(double xMm, double yMm) {
            return 1;
        }

        @Override
        public double towardsFront(double yMm) {
            return 1;
        }
    };

    /** A factor of both motions. */
    double atHeight(double zMm);

    /** The other factor of the motion towards the feet. */
    double inColumn(double xMm, double yMm);

    /** The other factor of the motion forwards. */
    double towardsFront(double yMm);
}
