# The values in tests/web/calibration.test.mjs. Run with: Rscript calibration.R
options(digits = 12)
x <- c(0, 2, 4, 6, 8, 10)
y <- c(0.004, 0.148, 0.309, 0.447, 0.611, 0.748)

# Where the prediction band for the mean of the readings crosses that mean. `variance` is that of one reading.
read <- function(fit, readings, variance = sigma(fit)^2, ...) {
  band <- function(at) predict(fit, data.frame(x = at), interval = "prediction", pred.var = variance / length(readings), ...)
  sapply(c("fit", "upr", "lwr"), function(side) uniroot(function(at) band(at)[, side] - mean(readings), c(-50, 50), tol = 1e-13)$root)
}
fit <- lm(y ~ x)
river <- c(0.402, 0.411, 0.405)
print(read(fit, river))
print(read(fit, 0.402))
print(c(3.3, 10) * sigma(fit) / coef(fit)[[2]])

# The symmetric interval of Massart et al. (1997), eq. 8.28, which is chemCal's inverse.predict.
b <- coef(fit)[[2]]
print(qt(0.975, 4) * sigma(fit) / b * sqrt(1 / 3 + 1 / 6 + (mean(river) - mean(y))^2 / b^2 / sum((x - mean(x))^2)))

# Relative σ of 0.01 for the standards, and 0.03 for the unknown.
weighted <- lm(y ~ x, weights = rep(1e4, 6))
print(read(weighted, 0.402, sigma(weighted)^2 * 0.03^2))
