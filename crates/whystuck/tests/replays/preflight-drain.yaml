evidence:
  discovery:
    broken: {}
    resources: []
  objects:
  - detail: full
    kind: Node
    metadata:
      annotations:
        node.alpha.kubernetes.io/ttl: "0"
        volumes.kubernetes.io/controller-managed-attach-detach: "true"
      creationTimestamp: "2025-01-01T11:59:51Z"
      finalizerManagers: {}
      labels:
        beta.kubernetes.io/arch: amd64
        beta.kubernetes.io/os: linux
        kubernetes.io/arch: amd64
        kubernetes.io/hostname: lab-node
        kubernetes.io/os: linux
      name: lab-node
      uid: 00000002-0000-4000-8000-000000000002
    spec:
      unschedulable: false
    status:
      conditions:
      - lastHeartbeatTime: "2025-01-01T11:59:51Z"
        lastTransitionTime: "2025-01-01T11:59:51Z"
        message: kubelet has sufficient memory available
        reason: KubeletHasSufficientMemory
        status: "False"
        type: MemoryPressure
      - lastHeartbeatTime: "2025-01-01T11:59:51Z"
        lastTransitionTime: "2025-01-01T11:59:51Z"
        message: kubelet has no disk pressure
        reason: KubeletHasNoDiskPressure
        status: "False"
        type: DiskPressure
      - lastHeartbeatTime: "2025-01-01T11:59:51Z"
        lastTransitionTime: "2025-01-01T11:59:51Z"
        message: kubelet has sufficient PID available
        reason: KubeletHasSufficientPID
        status: "False"
        type: PIDPressure
      - lastHeartbeatTime: "2025-01-01T11:59:51Z"
        lastTransitionTime: "2025-01-01T11:59:51Z"
        message: kubelet is posting ready status
        reason: KubeletReady
        status: "True"
        type: Ready
      nodeInfo:
        architecture: amd64
        containerRuntimeVersion: containerd://1.6.20
        kernelVersion: 7.3.0-fc-v793
        kubeletVersion: v1.34.3
        operatingSystem: linux
  - detail: full
    kind: Pod
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:59:58Z"
      finalizerManagers: {}
      labels: {}
      name: bare
      namespace: budget
      uid: 00000003-0000-4000-8000-000000000003
    spec:
      containers:
      - image: lab.test/busybox:1
        name: main
        volumeMounts:
        - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
          name: kube-api-access-xnhpl
      hostNetwork: false
      nodeName: lab-node
      restartPolicy: Always
      serviceAccountName: default
      terminationGracePeriodSeconds: 1
      volumes:
      - emptyDir: {}
        name: scratch
      - name: kube-api-access-xnhpl
    status:
      conditions:
      - lastTransitionTime: "2025-01-01T12:00:00Z"
        message: ""
        reason: ""
        status: "True"
        type: PodReadyToStartContainers
      - lastTransitionTime: "2025-01-01T11:59:58Z"
        message: ""
        reason: ""
        status: "True"
        type: Initialized
      - lastTransitionTime: "2025-01-01T12:00:00Z"
        message: ""
        reason: ""
        status: "True"
        type: Ready
      - lastTransitionTime: "2025-01-01T12:00:00Z"
        message: ""
        reason: ""
        status: "True"
        type: ContainersReady
      - lastTransitionTime: "2025-01-01T11:59:58Z"
        message: ""
        reason: ""
        status: "True"
        type: PodScheduled
      containerStatuses:
      - containerID: containerd://97e0d103f8e8528e18e265229c66ea7244975d093a5566ae5f30f8780c8080bc
        image: lab.test/busybox:1
        name: main
        restartCount: 0
        state:
          running: {}
      phase: Running
  - detail: full
    kind: Pod
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:59:54Z"
      finalizerManagers: {}
      generateName: quorum-7b7c89cc9c-
      labels:
        app: quorum
        pod-template-hash: 7b7c89cc9c
      name: quorum-7b7c89cc9c-5lwqt
      namespace: budget
      ownerReferences:
      - apiVersion: apps/v1
        blockOwnerDeletion: true
        controller: true
        kind: ReplicaSet
        name: quorum-7b7c89cc9c
        uid: 00000004-0000-4000-8000-000000000004
      uid: 00000005-0000-4000-8000-000000000005
    spec:
      containers:
      - image: lab.test/busybox:1
        name: main
        volumeMounts:
        - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
          name: kube-api-access-xdn4b
      hostNetwork: false
      nodeName: lab-node
      restartPolicy: Always
      serviceAccountName: default
      terminationGracePeriodSeconds: 1
      volumes:
      - name: kube-api-access-xdn4b
    status:
      conditions:
      - lastTransitionTime: "2025-01-01T11:59:57Z"
        message: ""
        reason: ""
        status: "True"
        type: PodReadyToStartContainers
      - lastTransitionTime: "2025-01-01T11:59:55Z"
        message: ""
        reason: ""
        status: "True"
        type: Initialized
      - lastTransitionTime: "2025-01-01T11:59:57Z"
        message: ""
        reason: ""
        status: "True"
        type: Ready
      - lastTransitionTime: "2025-01-01T11:59:57Z"
        message: ""
        reason: ""
        status: "True"
        type: ContainersReady
      - lastTransitionTime: "2025-01-01T11:59:54Z"
        message: ""
        reason: ""
        status: "True"
        type: PodScheduled
      containerStatuses:
      - containerID: containerd://56f8dcf359513dbe465b6e3d3db652fa90360056cd70cfe53ab59bb67514f6da
        image: lab.test/busybox:1
        name: main
        restartCount: 0
        state:
          running: {}
      phase: Running
  - detail: full
    kind: Deployment.apps
    metadata:
      annotations:
        deployment.kubernetes.io/revision: "1"
      creationTimestamp: "2025-01-01T11:59:54Z"
      finalizerManagers: {}
      labels: {}
      name: quorum
      namespace: budget
      uid: 00000027-0000-4000-8000-000000000027
    spec:
      replicas: 1
      suspend: false
      template:
        metadata:
          labels:
            app: quorum
        spec:
          containers:
          - image: lab.test/busybox:1
            name: main
          hostNetwork: false
          restartPolicy: Always
          terminationGracePeriodSeconds: 1
    status:
      conditions:
      - lastTransitionTime: "2025-01-01T11:59:57Z"
        message: Deployment has minimum availability.
        reason: MinimumReplicasAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2025-01-01T11:59:54Z"
        message: ReplicaSet "quorum-7b7c89cc9c" has successfully progressed.
        reason: NewReplicaSetAvailable
        status: "True"
        type: Progressing
      failed: 0
      numberReady: 0
      readyReplicas: 1
  - detail: full
    kind: ReplicaSet.apps
    metadata:
      annotations:
        deployment.kubernetes.io/desired-replicas: "1"
        deployment.kubernetes.io/max-replicas: (withheld)
        deployment.kubernetes.io/revision: "1"
      creationTimestamp: "2025-01-01T11:59:54Z"
      finalizerManagers: {}
      labels:
        app: quorum
        pod-template-hash: 7b7c89cc9c
      name: quorum-7b7c89cc9c
      namespace: budget
      ownerReferences:
      - apiVersion: apps/v1
        blockOwnerDeletion: true
        controller: true
        kind: Deployment
        name: quorum
        uid: 00000027-0000-4000-8000-000000000027
      uid: 00000004-0000-4000-8000-000000000004
    spec:
      replicas: 1
      suspend: false
      template:
        metadata:
          labels:
            app: quorum
            pod-template-hash: 7b7c89cc9c
        spec:
          containers:
          - image: lab.test/busybox:1
            name: main
          hostNetwork: false
          restartPolicy: Always
          terminationGracePeriodSeconds: 1
    status:
      failed: 0
      numberReady: 0
      readyReplicas: 1
  - detail: full
    kind: PodDisruptionBudget.policy
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:59:57Z"
      finalizerManagers: {}
      labels: {}
      name: quorum
      namespace: budget
      uid: 00000028-0000-4000-8000-000000000028
    spec:
      minAvailable: 1
      selector:
        matchLabels:
          app: quorum
    status:
      conditions:
      - lastTransitionTime: "2025-01-01T11:59:57Z"
        message: ""
        reason: InsufficientPods
        status: "False"
        type: DisruptionAllowed
      currentHealthy: 1
      desiredHealthy: 1
      disruptionsAllowed: 0
      expectedPods: 1
question:
  overdue: 30
  topic:
    preflight:
    - kind: Node
      name: lab-node
      namespace: null
time: "2025-01-01T12:00:00.329722752Z"
