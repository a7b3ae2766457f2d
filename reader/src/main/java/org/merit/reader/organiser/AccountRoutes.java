package org.merit.reader.organiser;

import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import org.merit.core.InputException;
import org.merit.reader.web.Login;
import org.merit.reader.web.Passwords;

/** The pages that set, ask for and change the password. {@link Login} does the checking. */
record AccountRoutes(Pages pages) {
    private static final String PASSWORD = Pages.HOME + "/password";
    private static final String RULE = "At least " + Passwords.SHORTEST + " characters. A few words make a good one.";

    void addTo(Routes routes) {
        Login login = pages.login();
        routes.get(Login.PAGE, ctx -> {
            if (login.isLoggedIn(ctx)) {
                Pages.goTo(ctx, Pages.HOME);
            } else {
                logInPage(ctx, "");
            }
        });
        routes.post(
                Login.PAGE,
                ctx -> attempt(ctx, Pages.HOME, this::logInPage, () -> login.logIn(ctx, Pages.typed(ctx, "password"))));
        routes.get(Login.SET_UP_PAGE, ctx -> setUpPage(ctx, ""));
        routes.post(
                Login.SET_UP_PAGE,
                ctx -> attempt(
                        ctx, Pages.HOME, this::setUpPage, () -> login.setUp(ctx, ctx.formParam("token"), chosen(ctx))));
        routes.get(PASSWORD, ctx -> passwordPage(ctx, ""));
        routes.post(
                PASSWORD,
                ctx -> attempt(
                        ctx,
                        PASSWORD + "?changed=1",
                        this::passwordPage,
                        () -> login.changePassword(ctx, Pages.typed(ctx, "current"), chosen(ctx))));
        routes.post(Pages.HOME + "/logout", ctx -> {
            login.logOut(ctx);
            Pages.goTo(ctx, Login.PAGE);
        });
    }

    private static void attempt(Context ctx, String next, BiConsumer<Context, String> again, Runnable step) {
        try {
            step.run();
            Pages.goTo(ctx, next);
        } catch (InputException e) {
            again.accept(ctx.status(HttpStatus.BAD_REQUEST), String.valueOf(e.getMessage()));
        }
    }

    private static String chosen(Context ctx) {
        String password = Pages.typed(ctx, "password");
        if (!password.equals(Pages.typed(ctx, "again"))) {
            throw new InputException("The two passwords differ. Type them again.");
        }
        return password;
    }

    private void logInPage(Context ctx, String fault) {
        pages.show(ctx, "login", Map.of("setUp", pages.login().isSetUp(), "fault", fault));
    }

    private void setUpPage(Context ctx, String fault) {
        String token = Objects.toString(ctx.queryParam("token"), Pages.typed(ctx, "token"));
        if (pages.login().opensSetUp(token)) {
            pages.show(ctx, "setup", Map.of("token", token, "rule", RULE, "fault", fault));
        } else {
            Pages.goTo(ctx, Login.PAGE);
        }
    }

    private void passwordPage(Context ctx, String fault) {
        pages.show(ctx, "password", Map.of("rule", RULE, "fault", fault, "changed", ctx.queryParam("changed") != null));
    }
}
