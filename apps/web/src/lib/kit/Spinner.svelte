<span aria-hidden="true"></span>

<style>
  span {
    display: inline-block;
    flex: none;
    width: 1.1em;
    height: 1.1em;
    border: 0.16em solid;
    border-right-color: transparent;
    border-radius: 50%;
    animation: spin 0.8s linear infinite;
  }

  @keyframes spin {
    to {
      rotate: 1turn;
    }
  }
</style>
