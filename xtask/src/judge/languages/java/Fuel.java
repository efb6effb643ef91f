package gridjudge;

/** What an edited program calls in every loop and method, and in place of System.exit. */
public final class Fuel {
    public static long left;

    private Fuel() {}

    /** An Error, so that a program which catches every Exception is stopped too. */
    public static final class Stop extends Error {
        private static final long serialVersionUID = 1;

        Stop(String why) {
            super(why, null, false, false);
        }
    }

    public static void burn() {
        if (--left < 0) throw new Stop("out of fuel");
    }

    public static void exit(int status) {
        throw new Stop("exit " + status);
    }
}
