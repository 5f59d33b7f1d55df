while (u < 21) {
   ask them
   u = u + n3
}
// office hrs wed 2:00
