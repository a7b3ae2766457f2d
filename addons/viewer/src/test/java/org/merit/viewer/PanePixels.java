package org.merit.viewer;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.BoundingBox;
import java.awt.Color;
import java.awt.geom.Point2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.function.Predicate;
import javax.imageio.ImageIO;

/** One pane in a screenshot. It finds things by their colour, and knows nothing of the viewer's coordinates. */
record PanePixels(BufferedImage picture, BoundingBox box) {
    /** Of the first viewer on the page. */
    static PanePixels of(Page page, Object plane) {
        return of(page, plane, 0);
    }

    static PanePixels of(Page page, Object plane, int viewer) {
        BoundingBox box =
                page.locator("[data-plane=" + plane + "] canvas").nth(viewer).boundingBox();
        box.x = Math.ceil(box.x);
        box.y = Math.ceil(box.y);
        box.width = Math.floor(box.width) - 1;
        box.height = Math.floor(box.height) - 1;
        page.evaluate("new Promise(requestAnimationFrame)");
        byte[] png = page.screenshot(new Page.ScreenshotOptions().setClip(box.x, box.y, box.width, box.height));
        try {
            return new PanePixels(ImageIO.read(new ByteArrayInputStream(png)), box);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** How near to white the image comes, from 0 to 255, in grey or hot colours. Letters and lines are bluish. */
    int brightest() {
        int most = 0;
        for (int rgb : picture.getRGB(0, 0, picture.getWidth(), picture.getHeight(), null, 0, picture.getWidth())) {
            most = Math.max(most, whiteness(new Color(rgb)));
        }
        return most;
    }

    /** The middle of the brightest spot, in CSS pixels of the page. */
    Point2D spot() {
        int most = brightest();
        assertThat(most).as("the brightest pixel").isGreaterThan(110);
        return middleOf(colour -> whiteness(colour) > 0.85 * most);
    }

    Point2D middleOf(Predicate<Color> wanted) {
        double sumX = 0;
        double sumY = 0;
        int count = 0;
        for (int y = 0; y < picture.getHeight(); y++) {
            for (int x = 0; x < picture.getWidth(); x++) {
                if (wanted.test(new Color(picture.getRGB(x, y)))) {
                    sumX += x + 0.5;
                    sumY += y + 0.5;
                    count++;
                }
            }
        }
        assertThat(count).as("pixels of the colour").isPositive();
        double ratio = picture.getWidth() / box.width;
        return new Point2D.Double(box.x + sumX / count / ratio, box.y + sumY / count / ratio);
    }

    Point2D middle() {
        return new Point2D.Double(box.x + box.width / 2, box.y + box.height / 2);
    }

    Color colourAt(Point2D point) {
        double ratio = picture.getWidth() / box.width;
        return new Color(
                picture.getRGB((int) ((point.getX() - box.x) * ratio), (int) ((point.getY() - box.y) * ratio)));
    }

    private static int whiteness(Color colour) {
        return colour.getRed() >= colour.getBlue() ? colour.getBlue() : 0;
    }
}
